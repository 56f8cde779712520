import { QueryCache, QueryClient, useInfiniteQuery, useQuery } from '@tanstack/vue-query'
import { computed, type MaybeRefOrGetter, reactive, toValue } from 'vue'
import { Refused } from './Refused'

/** What was asked for has been deleted, or is no longer this user's to see. */
export const isGone = (error: unknown) => error instanceof Refused && [403, 404].includes(error.status)

export const queryClient = new QueryClient({
  // After any other failure, what was loaded earlier is still the best that is known.
  queryCache: new QueryCache({
    onError: (error, query) => isGone(error) && query.setState({ data: undefined }),
  }),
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

/** The server's caches may hide somebody else's change for this long. */
const CACHED_MS = 2000

/** Reloads now, and again once that change is sure to show. */
export function refreshPastTheCaches() {
  void refresh()
  setTimeout(() => void refresh(), CACHED_MS)
}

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

/** Milliseconds between reloads of what somebody else may change while it is on the screen. */
export const LIVE_MS = 5000

interface Options<T> {
  /** Milliseconds between reloads. They pause while the tab is hidden, and end once the thing is gone. */
  every?: number | ((data: T | undefined) => number | false)
  when?: () => boolean
  /** Once it has been loaded, it is never loaded again. */
  unchanging?: boolean
}

/** Loads again whenever `key` changes, and keeps what it has loaded for the back button. */
export function useSource<const K extends Key, T>(
  key: MaybeRefOrGetter<K>,
  fetch: (key: K) => Promise<T>,
  { every, when, unchanging }: Options<NoInfer<T>> = {},
): Source<T> {
  const query = useQuery<T>({
    queryKey: computed<Key>(() => toValue(key)),
    queryFn: ({ queryKey }) => fetch(queryKey as K),
    enabled: computed(() => when?.() ?? true),
    staleTime: unchanging ? 'static' : 0,
    refetchInterval: ({ state }) => !isGone(state.error) && (typeof every === 'function' ? every(state.data) : every),
  })
  return reactive({
    data: query.data,
    error: query.error,
    fetching: query.isFetching,
    reload: () => query.refetch(),
  }) as Source<T>
}

interface ListOptions {
  /** Milliseconds between reloads, for each page that is shown, so that a long list makes no more calls than a short one. */
  every?: number
}

/** A list that grows by pages. `fetch` gets no cursor for the first page, and returns none after the last. */
export function useCursorList<const K extends Key, T extends { id: unknown }, Cursor>(
  key: MaybeRefOrGetter<K>,
  fetch: (key: K, cursor: Cursor | undefined) => Promise<{ items: T[]; next?: Cursor }>,
  { every }: ListOptions = {},
): Source<T[]> {
  const query = useInfiniteQuery({
    queryKey: computed<Key>(() => toValue(key)),
    queryFn: ({ queryKey, pageParam }) => fetch(queryKey as K, pageParam as Cursor | undefined),
    initialPageParam: undefined as unknown,
    getNextPageParam: (page) => page.next,
    refetchInterval: ({ state }) => !isGone(state.error) && every && every * (state.data?.pages.length ?? 1),
  })
  // An item that moved while the reader scrolled comes on two pages.
  const distinct = (items: T[]) => [...new Map(items.map((item) => [item.id, item])).values()]
  return reactive({
    data: computed(() => query.data.value && distinct(query.data.value.pages.flatMap((page) => page.items))),
    error: query.error,
    fetching: query.isFetching,
    reload: () => query.refetch(),
    hasMore: query.hasNextPage,
    // A reload that is under way gives way, or the reader's request would be lost in it.
    loadMore: () => query.fetchNextPage({ cancelRefetch: !query.isFetchingNextPage.value }),
  }) as Source<T[]>
}

export const PAGE_SIZE = 12

export interface Page {
  current: number
  size: number
}

/** A list that takes `current` and `size`. It is for rankings and searches, which have no cursor. */
export function useList<const K extends Key, T extends { id: unknown }>(
  key: MaybeRefOrGetter<K>,
  fetch: (page: Page, key: K) => Promise<T[]>,
  options?: ListOptions,
) {
  const fetchPage = async (asked: K, current: number = 1) => {
    const items = await fetch({ current, size: PAGE_SIZE }, asked)
    return { items, next: items.length < PAGE_SIZE ? undefined : current + 1 }
  }
  return useCursorList(key, fetchPage, options)
}

/** `last` is the id of the last item of the page before. The API takes it as `before` or `after`. */
export interface PageById<Id> {
  last?: Id
  size: number
}

/** A list in the order of its ids, which can be read to any depth. */
export function useListById<const K extends Key, T extends { id: Id }, Id = number>(
  key: MaybeRefOrGetter<K>,
  fetch: (page: PageById<Id>, key: K) => Promise<T[]>,
  options?: ListOptions,
) {
  const fetchPage = async (asked: K, last?: Id) => {
    const items = await fetch({ last, size: PAGE_SIZE }, asked)
    return { items, next: items[PAGE_SIZE - 1]?.id }
  }
  return useCursorList(key, fetchPage, options)
}
