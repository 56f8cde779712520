<script setup lang="ts">
import { computed, ref } from 'vue'
import { counted, t } from '@/app/language'
import ShopStatusBadge from '@/shops/ShopStatusBadge.vue'
import CheckBox from '@/ui/CheckBox.vue'
import FieldGroup from '@/ui/FieldGroup.vue'
import SourceView from '@/ui/SourceView.vue'
import { type Branch, MOST_SHOPS, useBranches } from './branches'
import { useNumberSet } from './numberSet'

/** A list this short needs no search. */
const FEW = 6

/** Chooses among the other shops of this shop's owner. The model is their ids, joined with commas. */
const { shopId } = defineProps<{ shopId: number }>()
const model = defineModel<string>({ required: true })
const chosen = useNumberSet(model)

const owned = useBranches(shopId)

// A draft may name a shop that has since closed or changed hands. It stays in the list, so that it can be taken off.
const chosenAtFirst = chosen.all
const branches = computed(() => {
  const shops = owned.data ?? []
  const known = new Set(shops.map(({ id }) => id))
  const kept = new Set([...chosenAtFirst, ...chosen.all])
  const gone = [...kept]
    .filter((id) => !known.has(id))
    .map((id): Branch => ({ id, name: t(`${id} 号店铺`, `Shop ${id}`), address: '' }))
  return [...gone, ...shops.filter((shop) => shop.status !== 'CLOSED' || kept.has(shop.id))]
})

const folded = (text: string) => text.normalize('NFKC').trim().toLowerCase()
const search = ref('')
const shown = computed(() =>
  branches.value.filter(({ name, address }) => folded(`${name} ${address}`).includes(folded(search.value))),
)
const allChosen = computed(() => shown.value.every(({ id }) => chosen.has(id)))
const count = computed(() => chosen.all.length + 1)

function chooseAll(included: boolean) {
  const ids = shown.value.map(({ id }) => id)
  chosen.set(ids, included)
}
</script>

<template>
  <FieldGroup v-if="!owned.data || branches.length" name="shopIds" :label="t('适用门店', 'Branches')">
    <SourceView :source="owned">
      <div class="branches stack">
        <p :class="count > MOST_SHOPS ? 'notice bad' : 'muted'" role="status">
          {{
            t(
              `含本店共 ${count} 家可用，最多 ${MOST_SHOPS} 家。`,
              `Good at ${counted(count, 'shop')}, counting this one. The limit is ${MOST_SHOPS}.`,
            )
          }}
        </p>
        <input
          v-if="branches.length > FEW"
          v-model="search"
          type="search"
          :aria-label="t('按店名或地址查找', 'Find by name or address')"
          :placeholder="t('按店名或地址查找', 'Find by name or address')"
          @keydown.enter.prevent
        />
        <CheckBox v-if="shown.length > 1" :model-value="allChosen" @update:model-value="chooseAll">
          <b>{{ t(`以下全部 ${shown.length} 家`, `All ${shown.length} below`) }}</b>
        </CheckBox>
        <div v-if="shown.length" class="list">
          <CheckBox
            v-for="branch in shown"
            :key="branch.id"
            :model-value="chosen.has(branch.id)"
            @update:model-value="chosen.set([branch.id], $event)"
          >
            <span class="grow">
              {{ branch.name }}
              <span class="address clipped muted">{{ branch.address }}</span>
            </span>
            <ShopStatusBadge v-if="branch.status && branch.status !== 'OPEN'" :status="branch.status" />
          </CheckBox>
        </div>
        <p v-else class="notice">{{ t('没有符合的门店', 'No branch matches.') }}</p>
      </div>
    </SourceView>
  </FieldGroup>
</template>

<style scoped>
.branches {
  gap: 5px;
}
.list {
  /* Half a row shows that the list goes on. */
  max-height: 275px;
  padding: 0 12px;
  overflow-y: auto;
  border: 1px solid var(--line);
  border-radius: 10px;
}
.list > * {
  padding-block: 4px;
}
.address {
  display: block;
}
</style>
