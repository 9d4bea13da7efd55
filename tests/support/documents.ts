import { TeacherDocument } from '@/records/document/document';
import { readVersioned, withVersion } from '@/shared/storage/save-format';

/** `Records` over a Map of `<store>/<id>`, which validates as the real ones do. */
export function recordsIn(stored, onChange = () => {}) {
  const get = async (format, id) =>
    readVersioned(format, structuredClone(stored.get(`${format.key}/${id}`))).state;
  const allIds = ({ key }) =>
    [...stored.keys()]
      .filter((at) => at.startsWith(`${key}/`))
      .map((at) => at.slice(key.length + 1))
      .sort();
  async function ids(format, by, value) {
    const fieldOf = (id) => stored.get(`${format.key}/${id}`).state[by];
    if (!by) return allIds(format);
    return allIds(format)
      .filter((id) => (value ? fieldOf(id) === value : (fieldOf(id) ?? null) !== null))
      .sort((a, b) => fieldOf(a) - fieldOf(b));
  }
  const some = async (format, wanted) =>
    (await Promise.all(wanted.map((id) => get(format, id)))).filter(Boolean);
  return {
    get,
    ids,
    idsSince: async (format, by, time) =>
      allIds(format).filter(
        (id) =>
          by
            .split('.')
            .reduce((one, field) => one[field], stored.get(`${format.key}/${id}`).state) >= time,
      ),
    some,
    all: async (format) => some(format, await ids(format)),
    async put(format, record) {
      onChange(format.key, record.id);
      stored.set(`${format.key}/${record.id}`, structuredClone(withVersion(format, record)));
    },
    async remove({ key }, id) {
      onChange(key, id);
      stored.delete(`${key}/${id}`);
    },
  };
}

/** A teacher's device. Each change is all or nothing. */
export function newDevice(clock = { now: Date.now() }, stored = new Map()) {
  async function change(work) {
    const next = new Map(device.stored);
    const result = await work(new TeacherDocument(recordsIn(next), clock.now));
    device.stored = next;
    return result;
  }
  const device = { stored, change };
  return device;
}
