/** Words that people and tool descriptions use for one thing. Each line is a group. */
export const SYNONYMS = `
  create make new add
  delete remove erase forget drop
  edit change modify update replace fix
  write save store record remember
  read view show open display print see
  list show enumerate
  search find lookup look locate query grep
  fetch download get retrieve
  run execute start launch spawn
  stop kill cancel terminate end
  move rename
  copy duplicate
  compress zip archive gzip
  ask question clarify confirm choose
  delegate agent subagent helper worker
  check verify validate
  sum add plus total
  directory folder dir
  file document
  web internet online google
  url link page website site
  image picture photo screenshot
  shell bash terminal command cli git npm
  process job server daemon background
  log output
  memory knowledge remember recall
  relation relationship link connect
  info information metadata details stats
  size big large
  multiple several many
  issue ticket bug
  database db sql table
  env environment variable`
  .trim()
  .split("\n")
  .map((line) => line.trim().split(" "));
