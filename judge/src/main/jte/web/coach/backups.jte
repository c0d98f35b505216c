@import campjudge.report.Phrase
@param campjudge.web.data.Backups backups
<h2 id="backups">${new Phrase("Backups", "备份")}</h2>
@if(backups.fault().isPresent())
<p class="warning">${new Phrase("The latest backup failed, and will be tried again. Check the disk:", "最近一次备份失败，稍后将重试。请检查磁盘：")} ${backups.fault().map(Phrase::onServer).orElseThrow()}</p>
@endif
<p class="quiet">${new Phrase("The times in their names are in the zone", "文件名中的时间所在时区：")} ${campjudge.web.camp.Times.ZONE.getId()}</p>
<ul class="card coach-rows">
<li>
<span><a href="/coach/backup.db"><b>${new Phrase("Download a fresh backup", "下载最新备份")}</b></a></span>
<small class="quiet">${new Phrase("It holds every account and submission. Keep one on another computer.", "备份包含全部账号和提交，请在另一台电脑上保存一份。")}</small>
</li>
@for(var backup : backups.all())
<li>
<span><a href="/coach/backups/${backup.name()}">${backup.name()}</a>
@if(backup.beforeUpgrade())
<small class="quiet">${new Phrase("Taken before an upgrade", "升级前的备份")}</small>
@endif
</span>
<small class="quiet">${Math.max(1, backup.bytes() / 1000)} KB</small>
</li>
@endfor
</ul>
