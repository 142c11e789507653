# `docker compose up` serves http://localhost:8000. Settings go in a file named .env: see docs/hosts/installing.md.
name: kingpost

x-kingpost: &kingpost
  build: .
  init: true
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgresql://kingpost@/kingpost?host=/var/run/postgresql
    KINGPOST_PUBLIC_URL: ${KINGPOST_PUBLIC_URL:-http://localhost:8000}
  volumes:
    - keys:/data
    - socket:/var/run/postgresql

services:
  # The database has no network and so needs no password: only containers that mount its socket can reach it.
  postgres:
    image: postgres:17
    restart: unless-stopped
    network_mode: none
    command: [postgres, -c, max_connections=200, -c, jit=off, -c, log_min_error_statement=panic]
    shm_size: 256mb
    environment:
      POSTGRES_USER: kingpost
      POSTGRES_DB: kingpost
      POSTGRES_HOST_AUTH_METHOD: trust
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/var/run/postgresql
    healthcheck:
      # Over TCP, since the image's first-time setup runs a short-lived server on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=kingpost]
      interval: 5s
      start_period: 60s

  web:
    <<: *kingpost
    command: [kingpost, serve, --host, 0.0.0.0, --port, "8000", --no-worker]
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz', timeout=5)"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *kingpost
    command: [kingpost, worker]
    depends_on:
      web:
        condition: service_healthy

volumes:
  database:
  keys:
  socket:
