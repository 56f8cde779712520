import type { InjectionKey, Ref } from 'vue'
import type { Refused } from '@/api/Refused'

/** How a form's fields learn of a refusal that names one of them. */
export const FORM: InjectionKey<{ names: Set<string>; refusal: Readonly<Ref<Refused | undefined>> }> = Symbol('form')
