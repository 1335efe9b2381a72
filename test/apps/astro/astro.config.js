export default { cacheDir: '.cache', vite: { cacheDir: '.cache' } };
