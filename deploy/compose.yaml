# One server with SQLite, behind Caddy for https. Copy .env.example to .env first.
name: neon-recess

services:
  app:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    environment:
      NEON_RECESS_PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL in deploy/.env}
      NEON_RECESS_TRUST_PROXY: 1
      NEON_RECESS_METRICS: 0.0.0.0:9464
      STAFF_PASSCODE: ${STAFF_PASSCODE:-}
      WORDSAPI_KEY: ${WORDSAPI_KEY:-}
      TZ: ${TZ:-UTC}
    volumes: [data:/data]

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    environment:
      PUBLIC_URL: ${PUBLIC_URL}
      UPSTREAMS: app:4747
      CADDY_OPTIONS: ${CADDY_OPTIONS:-}
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]

volumes:
  data:
  certificates:
