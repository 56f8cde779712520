import { Refused } from '@/api/Refused'
import { queryClient, useSource } from '@/api/sources'
import { token } from '@/api/token'
import { t } from '@/app/language'

const PATIENCE_MS = 120_000

const keyOf = (address: string) => ['private-picture', address] as const

function notLoaded(status: number) {
  return new Refused({ code: 'NO_PICTURE', errorMsg: t('图片没能加载。', 'The picture could not be loaded.') }, status)
}

async function download(address: string) {
  // The token goes to no other host.
  if (!address.startsWith('/imgs/')) throw notLoaded(404)
  const noAnswer = () => Promise.reject(notLoaded(0))
  const response = await fetch(address, {
    headers: { authorization: token.value },
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(noAnswer)
  if (!response.ok) throw notLoaded(response.status)
  return response.blob().catch(noAnswer)
}

/** A picture that is served only with a token, which an `img` cannot send. It is kept in memory alone. */
export const usePrivatePicture = (address: () => string, when: () => boolean) =>
  useSource(
    () => keyOf(address()),
    ([, asked]) => download(asked),
    { when, unchanging: true },
  )

/** A picture that has just been uploaded is shown from its file, so that no cache sees it before it is private. */
export const rememberPicture = (address: string, file: Blob) => queryClient.setQueryData(keyOf(address), file)
