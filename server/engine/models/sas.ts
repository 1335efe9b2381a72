import { alone } from '../parts/fused';
import { semanticPathway } from '../parts/pathways';

export default alone('sas', semanticPathway);
