import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const registry = new Registry();
const registers = [registry];
const buckets = [0.005, 0.025, 0.1, 0.25, 1, 5];

/** No label holds anything that a user chose. */
export const metrics = {
  sockets: new Gauge({ name: 'neon_recess_sockets', help: 'Open sockets', registers }),
  rooms: new Gauge({
    name: 'neon_recess_rooms',
    help: 'Rooms that this process follows',
    registers,
  }),
  roomSeconds: new Histogram({
    name: 'neon_recess_room_request_seconds',
    help: 'From receiving a room request to acknowledging it',
    buckets,
    registers,
  }),
  roomRefusals: new Counter({
    name: 'neon_recess_room_refusals_total',
    help: 'Room requests that were refused',
    labelNames: ['reason'],
    registers,
  }),
  apiSeconds: new Histogram({
    name: 'neon_recess_api_request_seconds',
    help: 'Time to answer a call to the API',
    labelNames: ['route', 'status'],
    buckets,
    registers,
  }),
  storeBytes: new Gauge({
    name: 'neon_recess_box_bytes',
    help: 'Bytes in all boxes, at the last sweep',
    registers,
  }),
};

/** A server of its own, so that the public port never gives them out. */
export function metricsServer(): Server {
  if (!registry.getSingleMetric('process_cpu_seconds_total'))
    collectDefaultMetrics({ register: registry });
  return createServer((_, response) => {
    response.setHeader('content-type', registry.contentType);
    void registry.metrics().then((text) => response.end(text));
  });
}
