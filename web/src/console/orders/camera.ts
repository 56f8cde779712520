import { useDocumentVisibility } from '@vueuse/core'
import { ref, shallowRef, watch } from 'vue'

export type CameraFault = 'insecure' | 'denied' | 'missing' | 'unavailable'

const CONSTRAINTS = { video: { facingMode: 'environment', width: 1280, height: 720 } }

const FAULTS: Record<string, CameraFault> = { NotAllowedError: 'denied', NotFoundError: 'missing' }

/** The rear camera. It runs while `wanted` is true and the page is on the screen, and stops with its component. */
export function useCamera() {
  const wanted = ref(false)
  const stream = shallowRef<MediaStream>()
  const fault = ref<CameraFault>()
  const visibility = useDocumentVisibility()

  function fail(reason: CameraFault) {
    fault.value = reason
    wanted.value = false
  }

  async function run(onStop: (cleanUp: () => void) => void) {
    fault.value = undefined
    if (!isSecureContext) return fail('insecure')
    let stopped = false
    onStop(() => {
      stopped = true
      stop(stream.value)
      stream.value = undefined
    })
    try {
      const opened = await navigator.mediaDevices.getUserMedia(CONSTRAINTS)
      // The user may have left while the browser asked for permission.
      if (stopped) return stop(opened)
      opened.getVideoTracks()[0]?.addEventListener('ended', () => fail('unavailable'))
      stream.value = opened
    } catch (error) {
      if (!stopped) fail(FAULTS[(error as Error).name] ?? 'unavailable')
    }
  }

  watch(
    () => wanted.value && visibility.value === 'visible',
    (running, _, onCleanup) => running && run(onCleanup),
  )

  return { wanted, stream, fault }
}

function stop(stream: MediaStream | undefined) {
  for (const track of stream?.getTracks() ?? []) track.stop()
}
