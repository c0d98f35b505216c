<button type="button" class="language"><span class="en" lang="zh">中文</span><span class="zh" lang="en">English</span></button>
