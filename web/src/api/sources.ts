import { QueryClient, useInfiniteQuery, useQuery } from '@tanstack/vue-query'
import { computed, type MaybeRefOrGetter, reactive, toValue } from 'vue'
import { Refused } from './Refused'

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // Offline, a call fails and says so, instead of waiting unseen.
      networkMode: 'always',
      retry: (failures, error) => failures < 1 && error instanceof Refused && error.mayPass,
    },
  },
})

/** Reloads what is on the screen. */
export const refresh = () => queryClient.invalidateQueries()

/** Something that a page shows, as `SourceView` takes it. */
export interface Source<T> {
  data: T | undefined
  error: Error | null
  fetching: boolean
  reload: () => unknown
  hasMore?: boolean
  loadMore?: () => unknown
}

type Key = readonly unknown[]

interface Options<T> {
  /** Milliseconds between reloads. */
  every?: number | ((data: T | undefined) => number | false)
  when?: () => boolean
}

/** Loads again whenever `key` changes, and keeps what it has loaded for the back button. */
export function useSource<const K extends Key, T>(
  key: MaybeRefOrGetter<K>,
  fetch: (key: K) => Promise<T>,
  { every, when }: Options<NoInfer<T>> = {},
): Source<T> {
  const query = useQuery<T>({
    queryKey: computed<Key>(() => toValue(key)),
    queryFn: ({ queryKey }) => fetch(queryKey as K),
    enabled: computed(() => when?.() ?? true),
    refetchInterval: typeof every === 'function' ? ({ state }) => every(state.data) : every,
  })
  return reactive({
    data: query.data,
    error: query.error,
    fetching: query.isFetching,
    reload: () => query.refetch(),
  }) as Source<T>
}

/** A list that grows by pages. `fetch` gets no cursor for the first page, and returns none after the last. */
export function useCursorList<const K extends Key, T extends { id: unknown }, Cursor>(
  key: MaybeRefOrGetter<K>,
  fetch: (key: K, cursor: Cursor | undefined) => Promise<{ items: T[]; next?: Cursor }>,
): Source<T[]> {
  const query = useInfiniteQuery({
    queryKey: computed<Key>(() => toValue(key)),
    queryFn: ({ queryKey, pageParam }) => fetch(queryKey as K, pageParam as Cursor | undefined),
    initialPageParam: undefined as unknown,
    getNextPageParam: (page) => page.next,
  })
  // An item that moved while the reader scrolled comes on two pages.
  const distinct = (items: T[]) => [...new Map(items.map((item) => [item.id, item])).values()]
  return reactive({
    data: computed(() => query.data.value && distinct(query.data.value.pages.flatMap((page) => page.items))),
    error: query.error,
    fetching: query.isFetching,
    reload: () => query.refetch(),
    hasMore: query.hasNextPage,
    loadMore: () => query.fetchNextPage({ cancelRefetch: false }),
  }) as Source<T[]>
}

export const PAGE_SIZE = 12

export interface Page {
  current: number
  size: number
}

/** A list that takes `current` and `size`. */
export function useList<const K extends Key, T extends { id: unknown }>(
  key: MaybeRefOrGetter<K>,
  fetch: (page: Page, key: K) => Promise<T[]>,
) {
  return useCursorList(key, async (asked: K, current: number = 1) => {
    const items = await fetch({ current, size: PAGE_SIZE }, asked)
    return { items, next: items.length < PAGE_SIZE ? undefined : current + 1 }
  })
}
