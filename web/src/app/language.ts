import { useLocalStorage } from '@vueuse/core'

export const language = useLocalStorage<'zh-CN' | 'en'>(
  'linli.language',
  globalThis.navigator?.language.startsWith('zh') ? 'zh-CN' : 'en',
  { writeDefaults: false },
)

/** Both wordings stand where they are used, so neither can be missing. */
export const t = (chinese: string, english: string) => (language.value === 'en' ? english : chinese)

/** "1 order", "2 orders". */
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`
