# The full image has the compiler that better-sqlite3 needs when no prebuilt binary fits.
FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY tsconfig.json tsconfig.build.json ./
COPY scripts/build.ts scripts/
COPY commands commands
COPY src src
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
ENV NODE_ENV=production DATABASE_PATH=/data/scorpion.db
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/src/main.js /usr/local/bin/scorpion-bot && install -d -o node -g node /data
USER node
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["scorpion-bot", "health"]
# No shell or npm in between, so SIGTERM reaches the bot.
ENTRYPOINT ["scorpion-bot"]
