import type { ComponentType, ReactElement } from 'react';
import { useParams } from 'wouter';
import { NotFound } from '../../shared/screen/not-found';
import { useHomework, type SetHomework } from './homework';
import { useMessages } from './messages';

/** Makes a screen of the homework that the route names. */
export function withHomework(Shown: ComponentType<SetHomework>): ComponentType {
  return function WithHomework(): ReactElement {
    const t = useMessages().homework;
    const found = useHomework(useParams().id);
    return found ? <Shown {...found} /> : <NotFound detail={t.notHere} back="/teacher" />;
  };
}
