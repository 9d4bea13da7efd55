import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import {
  PASS_SECONDS,
  SIGNED_OUT_COOKIE,
  staffStatusSchema,
  type signInSchema,
} from '@/protocol/server-api';
import { askServer, hasServer, ServerRefusal } from '@/shared/browser/server';

export async function signIn(proof: v.InferOutput<typeof signInSchema>): Promise<void> {
  await askServer(v.null(), 'staff', { body: proof });
}

export function signInFault(error: unknown, ifWrong: MessageDescriptor): MessageDescriptor {
  if (!(error instanceof ServerRefusal))
    return msg`The server did not answer. Check the connection and try again.`;
  if (error.message === 'wrong-passcode') return ifWrong;
  return error.message === 'too-many-requests'
    ? msg`Too many wrong tries. Wait five minutes.`
    : msg`The server has a fault just now. Your connection is fine.`;
}

export async function isSignedIn(): Promise<boolean> {
  return (await askServer(staffStatusSchema, 'staff')).signedIn;
}

/** It holds even if the server cannot be reached: then the cookie set here outlasts the pass. */
export async function signOut(): Promise<void> {
  if (!hasServer) return;
  document.cookie = `${SIGNED_OUT_COOKIE}=1; Path=/; Max-Age=${PASS_SECONDS}; SameSite=Strict`;
  await askServer(v.null(), 'staff', { method: 'DELETE' }).catch(() => null);
}
