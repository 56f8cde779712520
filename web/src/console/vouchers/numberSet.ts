import { computed, type Ref } from 'vue'

/** A draft holds a set of numbers as text, in ascending order, so that equal sets are no change. */
export const joinNumbers = (numbers: Iterable<number>) => [...new Set(numbers)].sort((a, b) => a - b).join(',')

export const numbersIn = (text: string) => text.split(',').filter(Boolean).map(Number)

/** Edits such a text. */
export function useNumberSet(text: Ref<string>) {
  const members = computed(() => new Set(numbersIn(text.value)))
  return {
    get all() {
      return [...members.value]
    },
    has: (number: number) => members.value.has(number),
    set(numbers: number[], included: boolean) {
      const others = this.all.filter((number) => !numbers.includes(number))
      text.value = joinNumbers(included ? [...others, ...numbers] : others)
    },
  }
}
