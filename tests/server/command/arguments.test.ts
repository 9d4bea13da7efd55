import { expect, test } from 'vitest';
import { parseCommand } from '@/server/command/arguments';
import { classAddress, ownAddress } from '@/server/http/addresses';

test.each([
  [
    [],
    { name: 'serve', port: 4747, host: '127.0.0.1', data: expect.stringMatching(/neon-recess$/) },
  ],
  [['--host'], { host: '0.0.0.0' }],
  [['--host', '--port', '80'], { host: '0.0.0.0', port: 80 }],
  [['--host', '10.0.0.5', '--data=/srv/x'], { host: '10.0.0.5', data: '/srv/x' }],
  [['--data', '/srv/x', 'remove', '7'], { name: 'remove', id: '7', data: '/srv/x' }],
  [
    ['--public-url', 'https://Games.example.org/', '--trust-proxy', '2'],
    { publicUrl: 'https://games.example.org', trustProxy: 2 },
  ],
  [['--metrics', '9464'], { metrics: { host: '127.0.0.1', port: 9464 } }],
  [['--metrics', '[::]:9464'], { metrics: { host: '::', port: 9464 } }],
  [
    ['--redis', 'redis://a', '--database', 'postgres://b'],
    { redis: 'redis://a', database: 'postgres://b' },
  ],
  [['backup', '/srv/copy.db'], { name: 'backup', file: '/srv/copy.db' }],
  [['scores', '-h'], { name: 'help' }],
])('%j is understood', (args, command) => {
  expect(parseCommand(args)).toMatchObject(command);
});

test.each([
  '--port',
  '--port -1',
  '--port 65536',
  '--port 8o',
  '--host=',
  '--what',
  'remove',
  'dance',
  '--trust-proxy all',
  '--public-url example.org',
  '--redis redis://a',
  '--database mysql://a',
  'copy',
  'backup x --database postgres://b',
])('%s gets one line that points to the help', (args) =>
  expect(() => parseCommand(args.split(' '))).toThrow(/^.+\. See neon-recess --help\.$/),
);

test('each flag has a variable, and wins over it', () => {
  const env = {
    NEON_RECESS_PORT: '1',
    NEON_RECESS_TRUST_PROXY: '1',
    NEON_RECESS_HOST: '',
    STAFF_PASSCODE: '',
  };
  expect(parseCommand(['--port', '2'], env)).toMatchObject({
    port: 2,
    trustProxy: 1,
    host: '127.0.0.1',
    staffPasscode: undefined,
  });
});

test('a sub-path is refused by name, and a bad URL without its password', () => {
  expect(() => parseCommand(['--public-url', 'https://example.org/arcade'])).toThrow(
    'sub-path /arcade',
  );
  expect(() => parseCommand(['--database', 'pg://me:hunter2@db'])).toThrow(/^(?!.*hunter2)/);
});

const at = (address, internal = false) => [{ address, family: 'IPv4', internal }];
const laptop = {
  lo: at('127.0.0.1', true),
  docker0: at('172.17.0.1'),
  eth0: at('169.254.0.9'),
  wlan0: at('10.0.0.5'),
};

test.each([
  ['127.0.0.1', laptop, 'http://localhost:80', null],
  ['0.0.0.0', laptop, 'http://localhost:80', 'http://10.0.0.5:80'],
  ['0.0.0.0', { lo: laptop.lo }, 'http://localhost:80', null],
  ['fd00::5', laptop, 'http://[fd00::5]:80', 'http://[fd00::5]:80'],
])('the addresses of a server on %s (%#)', (address, interfaces, own, forClass) => {
  expect(ownAddress({ address, port: 80 })).toBe(own);
  expect(classAddress({ address, port: 80 }, interfaces)).toBe(forClass);
});
