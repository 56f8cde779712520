<script setup lang="ts">
import { ref } from 'vue'
import type { Api } from '@/api/client'
import { useAction } from '@/app/action'
import { t } from '@/app/language'
import ReasonDialog from '../ReasonDialog.vue'
import ClosureFigures from './ClosureFigures.vue'
import { putStatus } from './status'

const { shop } = defineProps<{ shop: Api['Shop'] }>()

/** Closing is offered only once these have been shown. */
const figures = ref<Awaited<ReturnType<typeof putStatus>>>()
const dryRun = useAction(async () => {
  try {
    figures.value = await putStatus(shop.id, { status: 'CLOSED', dryRun: true })
  } catch (error) {
    figures.value = undefined
    throw error
  }
})
</script>

<template>
  <section class="card stack">
    <h2>{{ t('关店', 'Closing') }}</h2>
    <p>
      {{
        t(
          '关店会取消未付款的订单，并退回没有其他营业门店可用的券。取消和退款不能撤回。',
          'Closing cancels the unpaid orders, and refunds every voucher that no open branch will honour. That cannot be undone.',
        )
      }}
    </p>
    <div role="status"><ClosureFigures v-if="figures" :figures /></div>
    <p v-if="dryRun.error" class="notice bad" role="alert">
      {{
        t(
          '没能算出影响，店铺没有变化。请重试。',
          'The orders could not be counted, and nothing has changed. Try again.',
        )
      }}
    </p>
    <div class="row">
      <ReasonDialog
        v-if="figures"
        class="button primary"
        :name="`close.${shop.id}`"
        :label="t('关店', 'Close the shop')"
        :question="
          t(
            `关闭“${shop.name}”。之后只有平台管理员可以恢复营业。`,
            `Closes “${shop.name}”. Only an admin can reopen it.`,
          )
        "
        :confirm="t('确认关店', 'Close it')"
        :submit="(reason) => putStatus(shop.id, { status: 'CLOSED', reason })"
        required
        @open="dryRun.run()"
      >
        <ClosureFigures :figures :aria-busy="dryRun.busy" />
      </ReasonDialog>
      <button v-else type="button" class="button" :aria-busy="dryRun.busy" @click="dryRun.run()">
        {{ t('查看关店的影响', 'See what closing would do') }}
      </button>
    </div>
  </section>
</template>

<style scoped>
[role='status']:empty {
  position: absolute;
}
</style>
