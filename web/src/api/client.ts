import createClient from 'openapi-fetch'
import { language, t } from '@/app/language'
import { Refused } from './Refused'
import type { components, paths } from './schema'
import { token } from './token'

export type Api = components['schemas']

const PATIENCE_MS = 15_000
const UPLOAD_PATIENCE_MS = 120_000

/** Paths, parameters and replies are typed by the OpenAPI description. */
export const api = createClient<paths>({ baseUrl: '/api/v1' })

api.use({
  onRequest({ request, schemaPath }) {
    request.headers.set('accept-language', language.value)
    if (token.value) request.headers.set('authorization', token.value)
    const patience = schemaPath.startsWith('/upload') ? UPLOAD_PATIENCE_MS : PATIENCE_MS
    return new Request(request, { signal: AbortSignal.timeout(patience) })
  },
  onResponse({ request, response }) {
    if (response.status === 401 && request.headers.get('authorization') === token.value) token.value = ''
  },
  onError: ({ request, schemaPath }) => noAnswer(request.method !== 'GET' && !schemaPath.endsWith('/preview')),
})

function noAnswer(toWrite: boolean) {
  const errorMsg = toWrite
    ? t(
        '连不上服务器，不确定是否已经完成。请检查网络后重试。',
        'The server cannot be reached, so this may or may not have gone through. Check your connection and try again.',
      )
    : t('连不上服务器，请检查网络后重试。', 'The server cannot be reached. Check your connection and try again.')
  return new Refused({ code: 'NO_ANSWER', errorMsg }, 0)
}

type Payload<Body> = Body extends { success: true } ? ('data' extends keyof Body ? Body['data'] : undefined) : never

/** The `data` of a success. Anything else, a lost connection included, throws {@link Refused}. */
export async function call<Body>(request: Promise<{ data?: Body; error?: unknown; response: Response }>) {
  const answer = await request.catch((error: unknown) => {
    throw error instanceof Refused ? error : noAnswer(false)
  })
  const body: unknown = answer.data ?? answer.error
  if (typeof body !== 'object' || body === null || !('success' in body)) throw noAnswer(false)
  if (!body.success) throw new Refused(body as Api['Refusal'], answer.response.status)
  return (body as { data?: unknown }).data as Payload<Body>
}

/** {@link call} for a write that takes no idempotency key, so that sending it again might make a second one. */
export const create: typeof call = (request) =>
  call(request).catch((error: unknown) => {
    if (!(error instanceof Refused && error.outcomeUnknown)) throw error
    const errorMsg = t(
      '没有收到确认，可能已经保存。再次提交前请先查看。',
      'No confirmation came, and it may have been saved. Look before you send it again.',
    )
    throw new Refused({ code: error.code, errorMsg }, error.status)
  })

/** {@link call} for a deletion, which has done its work if somebody else came first. */
export const remove = (request: Parameters<typeof call>[0]) =>
  call(request).catch((error: unknown) => {
    if (!(error instanceof Refused && error.status === 404)) throw error
  })
