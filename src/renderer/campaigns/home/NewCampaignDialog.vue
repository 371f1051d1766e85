<script setup lang="ts">
import { DEFAULT_SYSTEM, systemById, SYSTEMS } from '@core/systems/registry'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import UiField from '../../ui/UiField.vue'
import { createCampaign } from '../manage'
import { useOnce } from '../once'
import NameDialog from '../parts/NameDialog.vue'

const emit = defineEmits<{ close: [] }>()
const router = useRouter()
const { once } = useOnce()
const system = ref(DEFAULT_SYSTEM.id)
const withStarter = ref(true)

const create = (name: string) =>
  once(async () => {
    const id = await createCampaign(systemById(system.value), name, withStarter.value)
    await router.push(`/campaign/${id}`)
    emit('close')
  })
</script>

<template>
  <NameDialog title="New campaign" action="Create" @named="create" @close="emit('close')">
    <UiField label="Rule system">
      <select v-model="system">
        <option v-for="{ id, name } in SYSTEMS" :key="id" :value="id">{{ name }}</option>
      </select>
    </UiField>
    <UiField
      label="Start with our starter content"
      hint="A ready party, enemies, gear, tables and a mission. Without it, the campaign is empty."
      inline
    >
      <input v-model="withStarter" type="checkbox" />
    </UiField>
  </NameDialog>
</template>
