import type { Api } from '@/api/client'
import { secondOf } from '@/app/format'
import { t } from '@/app/language'
import { payTypeName, statusName } from '@/orders/statuses'

/** An .xlsx file, whose cells have types: no id is rounded, no title is a formula, and no encoding is guessed. */
export async function workbookOf(orders: Api['Order'][]) {
  const { default: write } = await import('write-excel-file/universal')
  const text = (value: string | undefined) => ({ type: String, value, format: '@' })
  const time = (value: string | undefined) =>
    value
      ? { type: Date, value: new Date(`${secondOf(value).replace(' ', 'T')}Z`), format: 'yyyy-mm-dd hh:mm:ss' }
      : null
  const columns = [
    { name: t('订单号', 'Order'), width: 23, of: (order: Api['Order']) => text(order.id) },
    { name: t('优惠券', 'Voucher'), width: 32, of: (order: Api['Order']) => text(order.title) },
    {
      name: t('金额（元）', 'Yuan'),
      width: 12,
      of: (order: Api['Order']) => ({ type: Number, value: order.payValue / 100, format: '0.00' }),
    },
    { name: t('状态', 'Status'), width: 12, of: (order: Api['Order']) => text(statusName(order.status)) },
    {
      name: t('支付方式', 'Paid by'),
      width: 12,
      of: (order: Api['Order']) => text(order.payType && payTypeName(order.payType)),
    },
    { name: t('下单时间', 'Ordered'), width: 21, of: (order: Api['Order']) => time(order.createTime) },
    { name: t('核销时间', 'Redeemed'), width: 21, of: (order: Api['Order']) => time(order.redeemTime) },
    { name: t('买家编号', 'Buyer'), width: 14, of: (order: Api['Order']) => text(String(order.userId)) },
    {
      name: t('核销门店编号', 'Redeemed at shop'),
      width: 18,
      of: (order: Api['Order']) => text(order.redeemedShopId?.toString()),
    },
    {
      name: t('核销人编号', 'Redeemed by user'),
      width: 18,
      of: (order: Api['Order']) => text(order.redeemedBy?.toString()),
    },
    {
      name: t('核销密钥编号', 'Redeemed by key'),
      width: 18,
      of: (order: Api['Order']) => text(order.redeemedByKey?.toString()),
    },
  ]
  const rows = [
    columns.map(({ name }) => ({ value: name, fontWeight: 'bold' as const })),
    ...orders.map((order) => columns.map((column) => column.of(order))),
  ]
  return write(rows, {
    sheet: t('订单', 'Orders'),
    columns: columns.map(({ width }) => ({ width })),
    stickyRowsCount: 1,
  }).toBlob()
}
