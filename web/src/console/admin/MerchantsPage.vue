<script setup lang="ts">
import { api, call } from '@/api/client'
import { useListById } from '@/api/sources'
import { t } from '@/app/language'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import DataTable from '../DataTable.vue'
import RoleButton from './RoleButton.vue'

const merchants = useListById(['merchants'], ({ last, size }) =>
  call(api.GET('/merchants', { params: { query: { before: last, size } } })),
)
</script>

<template>
  <PageTitle :title="t('商家', 'Merchants')" />
  <SourceView v-slot="{ data }" :source="merchants" :empty="t('还没有商家', 'There are no merchants yet.')">
    <DataTable :label="t('商家列表', 'List of merchants')">
      <thead>
        <tr>
          <th>{{ t('商家', 'Merchant') }}</th>
          <th>{{ t('手机号', 'Mobile number') }}</th>
          <th class="number">{{ t('操作', 'Actions') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="merchant in data" :key="merchant.id">
          <td class="prose">
            <b>{{ merchant.name ?? merchant.nickName }}</b>
            <p v-if="merchant.name" class="muted">{{ merchant.nickName }}</p>
          </td>
          <td>{{ merchant.phone }}</td>
          <td class="number">
            <RouterLink :to="`/console/merchants/${merchant.id}`" class="quiet">
              {{ t('名下店铺', 'Their shops') }}
            </RouterLink>
            <RoleButton :user="{ ...merchant, role: 'MERCHANT' }" look="quiet" />
          </td>
        </tr>
      </tbody>
    </DataTable>
  </SourceView>
</template>
