# The full image has the compiler that better-sqlite3 needs when no prebuilt binary fits.
FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY tsconfig.json ./
COPY scripts/build.js scripts/
COPY commands commands
COPY src src
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
ENV NODE_ENV=production DATABASE_PATH=/data/scorpion.db BACKUP_FOLDER=/data/backups
# Left alone, Node sizes its heap by the whole machine, and the C library keeps memory that has been freed.
ENV NODE_OPTIONS=--max-semi-space-size=2 MALLOC_ARENA_MAX=1 MALLOC_MMAP_THRESHOLD_=131072
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/src/main.js /usr/local/bin/scorpion-bot && install -d -o node -g node /data
USER node
VOLUME /data
# This reads the same heartbeat as `scorpion-bot health`, without the memory of a second Node.
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD find "$DATABASE_PATH.alive" -newermt '-60 seconds' ! -newermt '+60 seconds' | grep -q .
# No shell or npm in between, so SIGTERM reaches the bot.
ENTRYPOINT ["scorpion-bot"]
