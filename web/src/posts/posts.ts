import { api, call } from '@/api/client'
import { useSource } from '@/api/sources'

export const usePost = (id: number) =>
  useSource(['post', id], () => call(api.GET('/blog/{id}', { params: { path: { id } } })))
