import { boxIdOf } from '@/protocol/boxes';
import { SENDER } from '@/protocol/server-api';

export const TOKEN = 'the-secret-of-one-teacher';
export const OTHER = 'the-secret-of-another-teacher';

/** The header, or a socket's query, of a page with that name. With no name, none. */
export const from = (name) => (name ? { [SENDER]: `page-of-${name}` } : {});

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
    getAsOwner: () => own('GET'),
    send: (sealed, sender) =>
      get(`boxes/${id}/messages`, {
        method: 'POST',
        headers: from(sender),
        body: JSON.stringify({ sealed }),
      }),
    read: (after = 0) => own('GET', `/messages?after=${after}`),
    drop: (seq) => own('DELETE', `/messages/${seq}`),
    remove: () => own('DELETE'),
  };
}
