# From the top of the repository: docker build -f deploy/Dockerfile -t neon-recess .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm run build:server && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/dist-server dist-server
RUN mkdir /data && chown node:node /data
RUN chmod +x dist-server/main.js && ln -s /app/dist-server/main.js /usr/local/bin/neon-recess
USER node
ENV NODE_ENV=production NEON_RECESS_HOST=0.0.0.0 NEON_RECESS_DATA=/data
VOLUME /data
EXPOSE 4747
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4747/api/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["neon-recess"]
