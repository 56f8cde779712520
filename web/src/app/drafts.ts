import { useSessionStorage } from '@vueuse/core'
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'

/**
 * What is typed into a form. It outlives a reload, a failed call and the end of a session, until `discard`.
 * Nothing is stored before the first change, so an untouched form always starts from `initial`.
 */
export function useDraft<T extends object>(name: string, initial: T) {
  const key = `linli.draft.${name}`
  const draft = useSessionStorage(key, () => structuredClone(initial), {
    writeDefaults: false,
    listenToStorageChanges: false,
    flush: 'sync',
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
