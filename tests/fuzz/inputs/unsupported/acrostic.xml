<?xml version="1.0"?>
<puzzle><metadata><apzversion>1.0</apzversion></metadata><solution>AT</solution><gridkey>1 2</gridkey></puzzle>
