import { boxIdOf } from '../../../src/protocol/boxes';

export const TOKEN = 'the-secret-of-one-teacher';

/** The requests about one box. `headers` go with each of the owner's. */
export function boxAt({ get }, token = TOKEN, headers = {}) {
  const id = boxIdOf(token);
  const own = (method, path = '', body) =>
    get(`boxes/${id}${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, ...headers },
      body: body && JSON.stringify(body),
    });
  return {
    id,
    put: (kind = 'homework', content = 'words') => own('PUT', '', { kind, content }),
    get: (key = id) => get(`boxes/${key}`),
    send: (sealed) =>
      get(`boxes/${id}/messages`, { method: 'POST', body: JSON.stringify({ sealed }) }),
    read: (after = 0) => own('GET', `/messages?after=${after}`),
    drop: (seq) => own('DELETE', `/messages/${seq}`),
    remove: () => own('DELETE'),
  };
}
