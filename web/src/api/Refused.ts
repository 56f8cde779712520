import type { components } from './schema'

type Refusal = Omit<components['schemas']['Refusal'], 'success'>

/** Why something was not done, in words that can be shown. */
export class Refused extends Error {
  readonly code: string
  readonly field?: string
  readonly orderId?: string

  /** A `status` of 0 means that no answer came. */
  constructor(
    refusal: Refusal,
    readonly status: number,
  ) {
    super(refusal.errorMsg.replace(`${refusal.field}: `, ''))
    this.code = refusal.code
    this.field = refusal.field
    this.orderId = refusal.orderId
  }

  /** Input that the page itself cannot read. */
  static invalid(field: string, errorMsg: string) {
    return new Refused({ code: 'INVALID', errorMsg, field }, 400)
  }

  get mayPass() {
    return this.status === 0 || this.status === 429 || this.status >= 500
  }
}
