import { LONGEST_OUTAGE_MS, MAX_GAP_MS } from './play-clock';

/** A process that has had no heartbeat for this long is taken to have died. */
const PROCESS_PATIENCE_MS = 5000;

// Every script gets the same keys: a room's stream, the summaries, the clock and the processes.
// An entry's id is its number. The stream's name is also the room's channel.

const CLOCK = `
  local time = redis.call('TIME')
  local real = time[1] * 1000 + math.floor(time[2] / 1000)
  local last = redis.call('HMGET', KEYS[3], 'at', 'real')
  local gap = math.max(0, real - (last[2] or real))
  local at = (last[1] or 0) + (gap > ${LONGEST_OUTAGE_MS} and gap or math.min(gap, ${MAX_GAP_MS}))`;

export const SCRIPTS = {
  /** Takes the text, the code and the summary. */
  create: `${CLOCK}
    if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
    redis.call('XADD', KEYS[1], '1-0', 'at', at, 'text', ARGV[1])
    redis.call('HSET', KEYS[2], ARGV[2], ARGV[3])
    return 1`,

  /** Takes the text. */
  append: `${CLOCK}
    local seq = redis.call('XLEN', KEYS[1]) + 1
    if seq == 1 then return {} end
    redis.call('XADD', KEYS[1], seq .. '-0', 'at', at, 'text', ARGV[1])
    redis.call('PUBLISH', KEYS[1], seq .. ' ' .. at .. ' ' .. ARGV[1])
    return { seq, at }`,

  /** Takes the code. */
  remove: `
    redis.call('UNLINK', KEYS[1])
    redis.call('HDEL', KEYS[2], ARGV[1])
    return redis.call('PUBLISH', KEYS[1], '')`,

  /** Takes the code and the summary. */
  summary: `
    if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
    return redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])`,

  /** Takes the process. */
  heartbeat: `${CLOCK}
    redis.call('HSET', KEYS[3], 'at', at, 'real', real)
    redis.call('ZADD', KEYS[4], at, ARGV[1])
    redis.call('ZREMRANGEBYSCORE', KEYS[4], '-inf', at - ${PROCESS_PATIENCE_MS})
    return { at, redis.call('ZRANGE', KEYS[4], 0, -1) }`,
};
