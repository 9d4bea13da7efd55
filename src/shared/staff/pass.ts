import * as v from 'valibot';
import {
  PASS_SECONDS,
  SIGNED_OUT_COOKIE,
  staffStatusSchema,
  type signInSchema,
} from '@/protocol/server-api';
import { askServer, hasServer } from '@/shared/browser/server';

export async function signIn(proof: v.InferOutput<typeof signInSchema>): Promise<void> {
  await askServer(v.null(), 'staff', { body: proof });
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
