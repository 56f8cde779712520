import { useSessionStorage } from '@vueuse/core'
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { me } from './session'

/**
 * What is typed into a form. It outlives a reload, a failed call and the end of a session, until `discard`.
 * Each user has their own. Only changed fields are stored, so an old draft never undoes another edit of the rest.
 */
export function useDraft<T extends object>(name: string, initial: T) {
  const key = `linli.draft.${me.value?.id ?? 0}.${name}`
  const isChanged = ([field, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(initial[field as keyof T])
  const draft = useSessionStorage(key, () => structuredClone(initial), {
    writeDefaults: false,
    listenToStorageChanges: false,
    flush: 'sync',
    serializer: {
      read: (stored): T => ({ ...structuredClone(initial), ...JSON.parse(stored) }),
      write: (typed: T) => JSON.stringify(Object.fromEntries(Object.entries(typed).filter(isChanged))),
    },
  })
  function discard() {
    draft.value = structuredClone(initial)
    sessionStorage.removeItem(key)
  }
  return { draft, discard }
}

/** A choice that lives in the address, so that it survives a reload and the back button. */
export function useQueryParam<T extends string = string>(name: string, otherwise: () => NoInfer<T>) {
  const route = useRoute()
  const router = useRouter()
  const path = route.path
  return computed<T>({
    get(previous) {
      // The route changes a moment before this page is taken away.
      if (route.path !== path && previous !== undefined) return previous
      const value = route.query[name]
      return typeof value === 'string' && value ? (value as T) : otherwise()
    },
    set: (value) => void router.replace({ query: { ...route.query, [name]: value || undefined } }),
  })
}
