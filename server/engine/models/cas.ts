import { alone } from '../parts/fused';
import { contrastPathway } from '../parts/pathways';

export default alone('cas', contrastPathway);
