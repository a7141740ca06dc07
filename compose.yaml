# docs/hosting.md explains the settings in .env.
services:
  scorpion:
    build: .
    restart: unless-stopped
    env_file: .env
    volumes:
      - scorpion:/data
    # Docker's default log grows until the disk is full.
    logging:
      driver: local

volumes:
  scorpion:
    # Not prefixed with the folder's name, so that a renamed folder, or `docker run`, finds the same games.
    name: scorpion
