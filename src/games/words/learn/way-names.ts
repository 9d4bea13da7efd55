import { useMessages } from './messages';

/** For any way to play that a report may name. */
export function useWayNames(): (way: string) => string {
  const { ways, roomWays } = useMessages().learn;
  const titles = Object.entries(ways).map(([way, { title }]) => [way, title] as const);
  const names = new Map([...titles, ...Object.entries(roomWays)]);
  return (way) => names.get(way) ?? way;
}
