<template>
  <button class="action round"><slot /></button>
</template>

<style scoped>
button:disabled {
  opacity: 0.5;
}

.round {
  border-radius: 8px;
}
</style>
