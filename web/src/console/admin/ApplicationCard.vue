<script setup lang="ts">
import ApplicationFacts from '@/account/ApplicationFacts.vue'
import { api, type Api, call } from '@/api/client'
import { t } from '@/app/language'
import { toast } from '@/app/toasts'
import ActionDialog from '@/ui/ActionDialog.vue'
import ReasonDialog from '../ReasonDialog.vue'

const { application } = defineProps<{ application: Api['Application'] }>()
const params = { path: { id: application.id } }

async function approve() {
  await call(api.POST('/merchant/applications/{id}/approve', { params }))
  toast(t(`已通过“${application.name}”的申请`, `“${application.name}” is approved.`))
}

async function reject(reason = '') {
  await call(api.POST('/merchant/applications/{id}/reject', { params, body: { reason } }))
  toast(t(`已驳回“${application.name}”的申请`, `“${application.name}” is rejected.`))
}
</script>

<template>
  <li class="card stack">
    <div>
      <h2>{{ application.name }}</h2>
      <p class="muted">{{ t(`申请人：${application.nickName}`, `From ${application.nickName}`) }}</p>
    </div>
    <ApplicationFacts :application />
    <p v-if="application.reason" class="notice typed">{{ application.reason }}</p>
    <div v-if="application.status === 'PENDING'" class="row">
      <ReasonDialog
        class="button"
        :name="`application.${application.id}`"
        :label="t('驳回', 'Reject')"
        :question="
          t(
            `驳回“${application.name}”的申请。申请人可以重新提交。`,
            `Rejects the application of “${application.name}”. They can apply again.`,
          )
        "
        :confirm="t('确认驳回', 'Reject it')"
        :hint="t('申请人会看到', 'The applicant sees it.')"
        :submit="reject"
        required
      />
      <ActionDialog
        class="button primary"
        :label="t('通过', 'Approve')"
        :question="
          t(
            `${application.nickName}（${application.name}）将成为商家，可以开店卖券。`,
            `${application.nickName} of “${application.name}” becomes a merchant, and can open shops and sell.`,
          )
        "
        :confirm="t('确认通过', 'Approve it')"
        :submit="approve"
      />
    </div>
  </li>
</template>
