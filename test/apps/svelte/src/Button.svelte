<script>
  const { children } = $props();
</script>

<button class="action round">{@render children()}</button>

<style>
button:disabled {
  opacity: 0.5;
}

.round {
  border-radius: 8px;
}
</style>
