<script setup lang="ts">
import { ref } from 'vue'
import { api, call, create, remove } from '@/api/client'
import { refresh, useSource } from '@/api/sources'
import { useDraft } from '@/app/drafts'
import { minuteOf } from '@/app/format'
import { t } from '@/app/language'
import ActionDialog from '@/ui/ActionDialog.vue'
import ActionForm from '@/ui/ActionForm.vue'
import FormField from '@/ui/FormField.vue'
import SourceView from '@/ui/SourceView.vue'
import NewKeyCard from './NewKeyCard.vue'
import SettingsHeader from './SettingsHeader.vue'

const { shopId } = defineProps<{ shopId: number }>()
const params = { path: { id: shopId } }

const keys = useSource(['keys', shopId], () => call(api.GET('/shop/{id}/keys', { params })))
const draft = useDraft(`key.${shopId}`, { name: '' })

/** A key is kept nowhere but here. */
const created = ref<{ id: number; key: string; name: string }>()

async function add() {
  const { name } = draft.fields
  created.value = { ...(await create(api.POST('/shop/{id}/keys', { params, body: { name } }))), name }
  draft.discard()
  await refresh()
}

async function revoke(keyId: number) {
  await remove(api.DELETE('/shop/{id}/keys/{keyId}', { params: { path: { id: shopId, keyId } } }))
  if (created.value?.id === keyId) created.value = undefined
}
</script>

<template>
  <SettingsHeader :shop-id />
  <div class="columns">
    <NewKeyCard v-if="created" :name="created.name" :secret="created.key" @done="created = undefined" />
    <ActionForm v-else class="card" :submit="add" :draft :label="t('创建密钥', 'Create the key')">
      <p class="muted">
        {{
          t(
            '你自己的收银系统可以凭密钥验券、核销和读取本店订单。每家店最多 20 个。密钥只显示一次；没记下的，请吊销后重新创建。',
            'With a key, your own systems can check and redeem codes and read the orders of this shop. A shop can have 20. A key is shown only once, so revoke one that you did not save.',
          )
        }}
      </p>
      <FormField
        v-model="draft.fields.name"
        name="name"
        :label="t('名称', 'Name')"
        :placeholder="t('前台收银机', 'Front till')"
        autocomplete="off"
        required
      />
    </ActionForm>
    <div>
      <SourceView v-slot="{ data }" :source="keys" :empty="t('这家店还没有密钥', 'This shop has no keys.')">
        <ul class="card ruled">
          <li v-for="key in data" :key="key.id" class="row">
            <div class="grow">
              <b>{{ key.name }}</b>
              <p class="muted">
                <code>{{ key.prefix }}…</code>
              </p>
              <p class="muted">{{ minuteOf(key.createTime) }}</p>
            </div>
            <ActionDialog
              class="button small"
              :label="t('吊销', 'Revoke')"
              :question="
                t(`“${key.name}”将立即失效，不能恢复。`, `“${key.name}” stops working at once, and cannot be restored.`)
              "
              :confirm="t('确认吊销', 'Revoke it')"
              :submit="() => revoke(key.id)"
            />
          </li>
        </ul>
      </SourceView>
    </div>
  </div>
</template>

<style scoped>
.columns {
  --columns: 340px 1fr;
}
</style>
