/** How many frames in a row must lack a code before it counts as taken away. */
export const FRAMES_TO_LEAVE = 25

/** Equal for all spellings of one code, as the server reads them. */
export const bareCode = (typed: string) =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}−]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1')

/** Any other QR code, such as a payment code, would only count against the cashier as a wrong one. */
export const looksLikeCode = (text: string) => /^[0-9A-Z]{12}$/.test(bareCode(text))

/**
 * Takes what each of a camera's frames shows, and tells whether that has just come into view. It counts frames and not
 * seconds, so a page that stalls does not see a code anew.
 */
export function arrivalDetector() {
  const lastSeen = new Map<string, number>()
  let frame = 0
  return (text: string | undefined): text is string => {
    frame++
    const isNew = text !== undefined && !lastSeen.has(text)
    if (text !== undefined) lastSeen.set(text, frame)
    for (const [known, seen] of lastSeen) if (frame - seen >= FRAMES_TO_LEAVE) lastSeen.delete(known)
    return isNew
  }
}
