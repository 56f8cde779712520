import { useLocalStorage } from '@vueuse/core'

/** Empty while nobody is logged in. All tabs share it. */
export const token = useLocalStorage('linli.token', '', { flush: 'sync' })
