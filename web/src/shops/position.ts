import { useSessionStorage } from '@vueuse/core'
import { computed } from 'vue'
import { t } from '@/app/language'

/** `x` is the longitude. */
export interface Position {
  x: number
  y: number
}

/** Gongchen Bridge in Hangzhou, where the demo's district is. */
export const DEFAULT_POSITION: Position = { x: 120.149993, y: 30.334229 }

export const ownPosition = useSessionStorage<Partial<Position>>('linli.position', {})

export const position = computed<Position>(() => ({ ...DEFAULT_POSITION, ...ownPosition.value }))

/** Asks the browser, which asks the user. */
export const locate = () =>
  new Promise<Position>((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve({ x: Number(coords.longitude.toFixed(6)), y: Number(coords.latitude.toFixed(6)) }),
      () =>
        reject(
          new Error(
            t('无法获取位置，请检查浏览器的定位权限', "Your position is unknown. Check the browser's permission."),
          ),
        ),
      { timeout: 10_000, maximumAge: 60_000 },
    ),
  )
