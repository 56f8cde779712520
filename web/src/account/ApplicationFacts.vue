<script setup lang="ts">
import type { Api } from '@/api/client'
import { minuteOf } from '@/app/format'
import { t } from '@/app/language'
import PrivatePicture from '@/ui/PrivatePicture.vue'

defineProps<{ application: Api['Application'] }>()
</script>

<template>
  <dl class="facts">
    <dt>{{ t('联系电话', 'Contact phone') }}</dt>
    <dd>{{ application.contactPhone }}</dd>
    <dt>{{ t('营业执照号', 'Licence number') }}</dt>
    <dd>{{ application.licenceNo }}</dd>
    <dt>{{ t('提交时间', 'Sent') }}</dt>
    <dd>{{ minuteOf(application.createTime) }}</dd>
  </dl>
  <PrivatePicture :src="application.licenceImage" :alt="t('营业执照', 'The licence')" />
</template>
