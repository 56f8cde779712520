<script setup lang="ts">
import { api, call } from '@/api/client'
import { LIVE_MS, useSource } from '@/api/sources'
import { t } from '@/app/language'
import { isMerchant, loadMe } from '@/app/session'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import ApplicationFacts from './ApplicationFacts.vue'
import ApplicationForm from './ApplicationForm.vue'

/** Null for a user who has never applied. */
async function fetchLatest() {
  const [application] = await call(api.GET('/merchant/applications/of/me'))
  // Otherwise the page would take a new merchant for one who has lost the role.
  if (application?.status === 'APPROVED' && !isMerchant.value) await loadMe()
  return application ?? null
}

const latest = useSource(['my-application'], fetchLatest, { every: (known) => known?.status === 'PENDING' && LIVE_MS })
</script>

<template>
  <div class="narrow">
    <PageTitle :title="t('商家入驻', 'Become a merchant')" back="/me" />
    <section v-if="isMerchant" class="card stack">
      <p class="notice good" role="status">
        {{ t('你已经是商家，可以开店卖券了。', 'You are a merchant, and can open shops and sell vouchers.') }}
      </p>
      <RouterLink to="/console" class="button primary">{{ t('进入商家后台', 'Go to the console') }}</RouterLink>
    </section>
    <SourceView v-else v-slot="{ data }" :source="latest">
      <section v-if="data?.status === 'PENDING'" class="card stack">
        <p class="notice waiting" role="status">
          {{
            t(
              '申请已提交，正在等待审核。结果会显示在这里。',
              'Your application is waiting for review. The decision will be shown here.',
            )
          }}
        </p>
        <h2>{{ data.name }}</h2>
        <ApplicationFacts :application="data" />
      </section>
      <div v-else class="stack">
        <div v-if="data?.status === 'REJECTED'" class="notice bad" role="status">
          <b>{{ t('申请未通过。修改后可以重新提交。', 'Your application was rejected. You can apply again.') }}</b>
          <p class="typed">{{ data.reason }}</p>
        </div>
        <p v-else-if="data" class="notice waiting" role="status">
          {{ t('你的商家资格已被取消，可以重新申请。', 'You are no longer a merchant. You can apply again.') }}
        </p>
        <ApplicationForm :key="data?.id" :previous="data ?? undefined" />
      </div>
    </SourceView>
  </div>
</template>
