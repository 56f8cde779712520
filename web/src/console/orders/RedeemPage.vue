<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { t } from '@/app/language'
import { isMerchant } from '@/app/session'
import EmptyState from '@/ui/EmptyState.vue'
import FormField from '@/ui/FormField.vue'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import CameraScanner from './CameraScanner.vue'
import CodeForm from './CodeForm.vue'
import ScanCard from './ScanCard.vue'
import { addScan, moveScansTo, type Scan, scans } from './scans'
import { useTillShop } from './tillShop'

const { shops, places, place, chosenId } = useTillShop()
watch(place, (here) => here && shops.data && moveScansTo(here.id))

const choice = computed({
  get: () => (place.value ? String(place.value.id ?? 0) : ''),
  set: (id) => (chosenId.value = Number(id)),
})
const options = computed(() => [
  ...(place.value ? [] : [{ value: '', label: t('请选择…', 'Choose…') }]),
  ...places.value.map(({ id = 0, name }) => ({ value: String(id), label: name })),
])

const codeForm = useTemplateRef('codeForm')
const list = useTemplateRef('list')

const scan = (code: string) => addScan(code, place.value?.id)

/** The button that was pressed goes away with the scan's old state. */
async function change(changed: Scan, state: Scan['state']) {
  changed.state = state
  await nextTick()
  codeForm.value?.awaitCode()
}

// On a phone the newest scan may lie below the camera's picture.
watch(
  () => `${scans.value[0]?.id} ${scans.value[0]?.state}`,
  () => list.value?.firstElementChild?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <PageTitle :title="t('核销', 'Redeem')" />
  <SourceView :source="shops">
    <div v-if="places.length" class="columns">
      <div class="card stack">
        <FormField
          v-if="places.length > 1"
          v-model="choice"
          name="shopId"
          :label="t('所在门店', 'Your shop')"
          :options
        />
        <h2 v-else>{{ place?.name }}</h2>
        <template v-if="place">
          <p v-if="place.status && place.status !== 'OPEN'" class="notice bad">
            {{ t('本店目前不营业，不能核销。', 'This shop is not open, so nothing can be redeemed here.') }}
          </p>
          <CameraScanner @scan="scan" />
          <CodeForm ref="codeForm" @scan="scan" />
        </template>
        <p v-else class="muted">{{ t('请先选择你所在的门店。', 'First choose the shop that you are at.') }}</p>
      </div>
      <section aria-live="polite" :aria-label="t('最近扫码', 'Latest scans')">
        <ul v-if="scans.length" ref="list" class="stack">
          <ScanCard v-for="each in scans" :key="each.id" :scan="each" @change="change(each, $event)" />
        </ul>
        <EmptyState
          v-else
          :text="
            t('扫码后先显示券的内容，确认后才核销', 'A scan shows the voucher. It is spent only when you confirm.')
          "
        />
      </section>
    </div>
    <EmptyState
      v-else
      :text="
        isMerchant
          ? t('还没有店铺，先开一家吧', 'There is no shop yet. Open the first.')
          : t(
              '你还不是任何店铺的收银员，请店主用你的手机号添加你。',
              'You are not a cashier at any shop. An owner can add you by your mobile number.',
            )
      "
    />
  </SourceView>
</template>
