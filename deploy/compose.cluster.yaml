# Two processes on Redis and PostgreSQL, behind Caddy. Copy .env.example to .env first.
# For another process, add a line like app2's and name it in UPSTREAMS.
name: neon-recess-cluster

x-app: &app
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  environment:
    NEON_RECESS_PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL in deploy/.env}
    NEON_RECESS_TRUST_PROXY: 1
    NEON_RECESS_METRICS: 0.0.0.0:9464
    NEON_RECESS_REDIS: redis://redis:6379
    NEON_RECESS_DATABASE: postgres://neon:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in deploy/.env}@postgres/neon
    STAFF_PASSCODE: ${STAFF_PASSCODE:-}
    WORDSAPI_KEY: ${WORDSAPI_KEY:-}
    TZ: ${TZ:-UTC}
  depends_on:
    redis: { condition: service_healthy }
    postgres: { condition: service_healthy }

services:
  app1: *app
  app2: *app

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    environment:
      PUBLIC_URL: ${PUBLIC_URL}
      UPSTREAMS: app1:4747 app2:4747
      CADDY_OPTIONS: ${CADDY_OPTIONS:-}
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]

  redis:
    image: redis:7
    restart: unless-stopped
    # With less than this, Redis may forget a move that it has acknowledged.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    healthcheck: { test: redis-cli ping | grep PONG, interval: 2s, retries: 30 }
    volumes: [rooms:/data]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: neon
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck: { test: pg_isready -h 127.0.0.1 -U neon, interval: 2s, retries: 30 }
    volumes: [store:/var/lib/postgresql/data]

volumes:
  certificates:
  rooms:
  store:
