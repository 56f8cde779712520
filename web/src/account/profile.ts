import { api, call } from '@/api/client'
import { useSource } from '@/api/sources'

/** Null for a user who has no profile yet. */
export const useProfile = (id: number) =>
  useSource(['profile', id], async () => (await call(api.GET('/user/info/{id}', { params: { path: { id } } }))) ?? null)

/** Null if there is no such user. */
export const useUser = (id: number) =>
  useSource(['user', id], async () => (await call(api.GET('/user/{id}', { params: { path: { id } } }))) ?? null)
