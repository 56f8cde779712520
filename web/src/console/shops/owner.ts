import { api, call } from '@/api/client'
import { Refused } from '@/api/Refused'

/** For an admin. Null if the shop has no owner, as an imported one may not. */
export const fetchOwner = (id: number) =>
  call(api.GET('/shop/{id}/owner', { params: { path: { id } } })).catch((error: unknown) => {
    if (error instanceof Refused && error.code === 'USER_NOT_FOUND') return null
    throw error
  })
