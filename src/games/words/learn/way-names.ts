import { WAYS } from '../../../engine/words/cards';
import { useMessages } from './messages';

export function useWayNames(): (way: string) => string {
  const { ways } = useMessages().learn;
  return (way) => {
    const known = WAYS.find((one) => one === way);
    return known ? ways[known].title : way;
  };
}
