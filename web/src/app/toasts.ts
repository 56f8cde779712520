import { ref } from 'vue'

const SHOWN_MS = 4000

export const toastText = ref('')
let timer: ReturnType<typeof setTimeout> | undefined

export function toast(text: string) {
  toastText.value = text
  clearTimeout(timer)
  timer = setTimeout(() => (toastText.value = ''), SHOWN_MS)
}
